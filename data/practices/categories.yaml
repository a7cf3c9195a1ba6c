# The built-in categories, each a folder of topics beside this file. `uri` is the name in bestpractices:// URIs.
- name: general_coding
  uri: general
  language: python
  description: Python that is correct, safe and idiomatic, from errors and types to async code and security.
- name: fastapi_specific
  uri: fastapi
  language: python
  description: Routes, dependencies, Pydantic models, databases and security in FastAPI applications.
- name: performance
  language: python
  description: Keeping Python fast, from data structures and queries to caching and concurrency.
- name: code_quality
  language: python
  description: Python that is easy to read, test and change.
- name: javascript
  language: javascript
  description: JavaScript and TypeScript that is correct and safe, from promises and errors to types and React.
- name: c
  language: c
  description: C that keeps within its memory, checks for failure and releases what it takes.
