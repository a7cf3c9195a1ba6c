# The verbs of a request for a chain of tools. A tool that writes or executes is planned only for a wish that opens
# with one of its own verbs here, and such a wish gets no other tool, unless its verb is also among those that read.
changing:
  apply_fixes: [fix, autofix, apply]
  generate_adr_from_decision: [write, create, record, add]
  generate_adrs_from_prd: [generate, draft, write, create]
  update_adr_status: [accept, reject, deprecate, supersede]
  manage_todos: [add, generate, update, create]
  create_entities: [remember]
  write_file: [write, create]
  edit_file: [edit]
  git_commit: [commit]
  smart_git_push: [push]
  compile_c: [compile]
  run_project_command: [run]
  run_executable: [run, execute]
  scaffold_project: [scaffold]
  record_deployment: [record]
# These change things, and no tool is planned for them.
unplanned:
  [
    delete,
    remove,
    rename,
    move,
    refactor,
    rewrite,
    change,
    replace,
    implement,
    install,
    deploy,
    send,
    merge,
    revert,
    drop,
  ]
alsoReading: [generate, draft, run]
# Words that say nothing about which tool is meant.
plain: >-
  please show tell give get list see look find check display print run me us all any every current whole project repo
  repository codebase file files those these them it its now also
