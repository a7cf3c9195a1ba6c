# For each provider: its CLI, the variables that it gets, and the operations and options that run without confirmation.
# An operation belongs in `reads` only if it changes nothing and its answer holds no credential. So
# `lambda list-functions` is not here: it shows each function's environment.

providers:
  aws:
    program: aws
    variables: [AWS_]
    settings: { AWS_PAGER: "", AWS_CLI_AUTO_PROMPT: "off" }
    json: [--output, json]
    options:
      [
        bucket,
        cluster,
        db-instance-identifier,
        filters,
        group-ids,
        instance-ids,
        log-group-name-prefix,
        max-items,
        name,
        names,
        prefix,
        query,
        region,
        repository-name,
        starting-token,
        table-name,
        volume-ids,
        vpc-ids,
      ]
    reads:
      - cloudformation list-stacks
      - cloudwatch describe-alarms
      - dynamodb describe-table
      - dynamodb list-tables
      - ec2 describe-instances
      - ec2 describe-regions
      - ec2 describe-security-groups
      - ec2 describe-subnets
      - ec2 describe-volumes
      - ec2 describe-vpcs
      - ecr describe-images
      - ecr describe-repositories
      - ecs list-clusters
      - ecs list-services
      - eks list-clusters
      - elbv2 describe-load-balancers
      - iam list-roles
      - iam list-users
      - logs describe-log-groups
      - rds describe-db-instances
      - route53 list-hosted-zones
      - s3 ls
      - s3api get-bucket-versioning
      - s3api list-buckets
      - s3api list-objects-v2
      - sns list-topics
      - sqs list-queues
      - sts get-caller-identity
  azure:
    program: az
    variables: [AZURE_]
    settings: { AZURE_EXTENSION_USE_DYNAMIC_INSTALL: "no" }
    json: [--output, json]
    options: [location, name, query, resource-group, resource-type, subscription]
    reads:
      [
        account list,
        account show,
        acr list,
        group list,
        group show,
        keyvault list,
        network vnet list,
        resource list,
        storage account list,
        vm list,
      ]
  gcp:
    program: gcloud
    variables: [CLOUDSDK_, GOOGLE_]
    settings: { CLOUDSDK_CORE_DISABLE_PROMPTS: "1" }
    json: [--format=json]
    options: [filter, limit, project, region, sort-by, zones]
    reads:
      [
        compute disks list,
        compute networks list,
        compute zones list,
        iam service-accounts list,
        projects list,
        pubsub topics list,
        services list,
        storage buckets list,
      ]
  redhat:
    program: subscription-manager
    reads: [list, release, status, version]
  ubuntu:
    program: pro
    reads: [security-status, status, version]
  macos:
    program: system_profiler
    json: [-json]
    reads: [SPDeveloperToolsDataType, SPSoftwareDataType, SPStorageDataType]

# Never run, even when confirmed: they change where the CLI connects, who it is, or what code it loads.
refusedCommands: [auth, components, config, configure, extension, interactive, login, rest]

# Options that name an endpoint, an identity or a local file, matched at the start or the end of each word of an option's name.
refusedWords: [body, cert, config, destination, dir, endpoint, file, folder, path, proxy, script, source, ssl, uri, url]

# Words that start or end like one of those, and mean something else.
plainWords: [direction, resource, resources]

# Options whose value is a name in the cloud, though it may start with a slash.
slashedOptions:
  [
    ids,
    log-group-name,
    log-group-name-pattern,
    log-group-name-prefix,
    log-group-names,
    name,
    names,
    prefix,
    resource-id,
    scope,
  ]

# Whole options of the same kinds. The CLIs accept any abbreviation of an option, so those are refused too.
refusedOptions:
  [
    account,
    ca-bundle,
    cli-input-json,
    cli-input-yaml,
    debug,
    endpoint-url,
    flags-file,
    insecure,
    log-http,
    no-verify-ssl,
    profile,
    serverurl,
  ]
