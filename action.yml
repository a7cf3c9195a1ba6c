name: Bylaw
description: Review code against the team's architecture decisions and coding standards, and upload the findings as SARIF.
branding:
  icon: book-open
  color: blue

inputs:
  root:
    description: The project's folder in the checkout.
    default: .
  since:
    description: Annotate and judge only the changes since the branch left this ref. It needs fetch-depth 0.
    default: ""
  fail-on:
    description: The least severity that fails the job, of critical, important and nice-to-have, or never.
    default: important
  fail-on-suppressions:
    description: Whether a change that quietens its own review fails the job. It needs since.
    default: "false"
  accept-label:
    description: The pull-request label by which a person accepts what a change quietens.
    default: bylaw-accepted
  upload-sarif:
    description: Whether to upload the findings to code scanning, which needs permission to write security-events.
    default: "true"
  category:
    description: The name under which code scanning keeps these findings apart from others.
    default: bylaw

outputs:
  sarif-file:
    description: The path of the SARIF report.
    value: ${{ steps.report.outputs.file }}

runs:
  using: composite
  steps:
    - name: Build Bylaw
      shell: bash
      working-directory: ${{ github.action_path }}
      run: test -f dist/bylaw.js || (npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run --silent build)

    # Always of the whole project, since code scanning takes a finding that a report lacks as fixed.
    - name: Write the SARIF report
      id: report
      shell: bash
      env:
        ROOT: ${{ inputs.root }}
      run: |
        file="$RUNNER_TEMP/bylaw-$RANDOM.sarif"
        # The last step decides whether the job fails.
        if node "$GITHUB_ACTION_PATH/dist/bylaw.js" review --root="$ROOT" --format=sarif --fail-on=never >"$file"; then
          echo "file=$file" >>"$GITHUB_OUTPUT"
        else
          echo "::warning::The review of the whole project did not finish, so there is no SARIF report."
        fi

    - name: Upload it to code scanning
      if: inputs.upload-sarif == 'true' && steps.report.outputs.file != ''
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.report.outputs.file }}
        category: ${{ inputs.category }}

    - name: Review
      if: ${{ !cancelled() }}
      shell: bash
      env:
        ROOT: ${{ inputs.root }}
        SINCE: ${{ inputs.since }}
        FAIL_ON: ${{ inputs.fail-on }}
        STRICT: ${{ inputs.fail-on-suppressions }}
        ACCEPTED: ${{ contains(github.event.pull_request.labels.*.name, inputs.accept-label) }}
      run: |
        flags=(--root="$ROOT" --format=github --fail-on="$FAIL_ON")
        # A push has no base to compare with, so one workflow can serve both events.
        if [ -n "$SINCE" ]; then
          flags+=(--since="$SINCE")
          if [ "$STRICT" = true ] && [ "$ACCEPTED" != true ]; then flags+=(--fail-on-suppressions); fi
        fi
        node "$GITHUB_ACTION_PATH/dist/bylaw.js" review "${flags[@]}"
