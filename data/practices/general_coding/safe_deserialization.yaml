title: Read outside data with a format that cannot run code
keywords: [pickle, yaml.load, marshal, untrusted input]
description: >-
  A pickle is a program, and so is a YAML document under the unsafe loaders: loading one runs what its author chose.
  Use JSON or `yaml.safe_load` for anything that another party can write, and validate the result.
bad: |
  import yaml


  def read_pipeline(document: str) -> object:
      return yaml.load(document, Loader=yaml.UnsafeLoader)
good: |
  import yaml


  def read_pipeline(document: str) -> object:
      return yaml.safe_load(document)
trade_offs: >-
  Safe formats hold only plain data, so objects need converting. Pickle is fine between your own processes, where
  nobody else can write the bytes.
links:
  - https://docs.python.org/3/library/pickle.html
  - https://pyyaml.org/wiki/PyYAMLDocumentation
related:
  - general_coding/eval_and_exec
  - fastapi_specific/pydantic_models
