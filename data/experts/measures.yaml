# What an expert's file may leave out. `limit` is the most that passes, and `weight` is what a smell costs in the rating.
# In `advice`, {target} stands for what the refactoring should start from.
long-function:
  name: Long Function
  limit: 40
  weight: 2
  advice: "Extract Function: give {target} a name of its own."
long-parameter-list:
  name: Long Parameter List
  limit: 5
  weight: 1.5
  advice: "Introduce Parameter Object for those of {target} that belong together."
deep-nesting:
  name: Deep Nesting
  limit: 3
  weight: 1.5
  advice: "Replace Nested Conditional with Guard Clauses, or Extract Function around {target}."
complex-function:
  name: Complex Conditional Logic
  limit: 15
  weight: 2
  advice: "Decompose Conditional: name the conditions, and extract {target}."
duplicated-code:
  name: Duplicated Code
  limit: 3
  weight: 2
  advice: "Extract Function from {target}, pass in what differs, and call it from each copy."
data-clump:
  name: Data Clumps
  limit: 2
  weight: 1.5
  advice: "Introduce Parameter Object for {target}, then move the logic that uses them into it."
feature-envy:
  name: Feature Envy
  limit: 2
  weight: 1.5
  advice: "Move Function: put this calculation with {target}, whose data it uses."
repeated-switch:
  name: Repeated Switches
  limit: 1
  weight: 2
  advice: "Replace Conditional with Polymorphism, or with one table keyed by {target}."
flag-argument:
  name: Flag Argument
  limit: 0
  weight: 1
  advice: "Remove Flag Argument: write one function for each value of {target}."
magic-number:
  name: Magic Number
  limit: 0
  weight: 0.5
  advice: "Replace Magic Literal: declare a named constant for {target}."
unclear-name:
  name: Mysterious Name
  limit: 1
  weight: 1
  advice: "Rename {target} to say what is meant."
low-cohesion:
  name: Divergent Change
  limit: 1
  weight: 2.5
  advice: "Extract Class, starting with {target}."
large-class:
  name: Large Class
  limit: 20
  weight: 2.5
  advice: "Extract Class for a set of fields that change together, with the methods that use them."
