# What an expert's file may leave out. `limit` is the most that passes, and `weight` is what a smell costs in the rating.
# In `advice`, {target} stands for what the refactoring should start from.
# `steps` can also name {subject}, {line} and what the detector found. A step is left out where that is missing.
long-function:
  name: Long Function
  limit: 40
  weight: 2
  advice: "Extract Function: give {target} a name of its own."
  steps: &extract
    - "Copy {lines} into a new function, named for what they achieve."
    - "It takes {inputs}."
    - "Have it return {outputs}, which the lines after them read."
    - "The return at {exits} leaves {subject}, so the call must pass that outcome on."
    - "Replace {lines} with the call, and run the tests."
long-parameter-list:
  name: Long Parameter List
  limit: 5
  weight: 1.5
  advice: "Introduce Parameter Object for those of {target} that belong together."
  steps:
    - "Define a type for the values that belong together, and add it as a parameter of {subject}."
    - "Build it in {callers}."
    - "Read one value at a time from it, remove the old parameter, and run the tests."
deep-nesting:
  name: Deep Nesting
  limit: 3
  weight: 1.5
  advice: "Replace Nested Conditional with Guard Clauses, or Extract Function around {target}."
  steps:
    - "Where a condition around {lines} has no other branch, invert it and leave early, the outermost first."
    - "If they are still deep, move {lines} into a function that takes {inputs}."
    - "Have it return {outputs}."
    - "The return at {exits} leaves {subject}, so the call must pass that outcome on."
complex-function:
  name: Complex Conditional Logic
  limit: 15
  weight: 2
  advice: "Decompose Conditional: name the conditions, and extract {target}."
  steps: *extract
duplicated-code:
  name: Duplicated Code
  limit: 3
  weight: 2
  advice: "Extract Function from {target}, pass in what differs, and call it from each copy."
  steps:
    - "Move {lines} into a new function that takes {inputs}."
    - "Have it return {outputs}."
    - "Compare them with {others}, and add a parameter for each name or literal that differs."
    - "Replace {others} with calls, and run the tests after each."
data-clump:
  name: Data Clumps
  limit: 2
  weight: 1.5
  advice: "Introduce Parameter Object for {target}, then move the logic that uses them into it."
  steps:
    - "Define a type that holds {target}."
    - "Make {subject} take it in their place, and run the tests."
    - "Do the same in {others}."
feature-envy:
  name: Feature Envy
  limit: 2
  weight: 1.5
  advice: "Move Function: put this calculation with {target}, whose data it uses."
  steps:
    - "Copy {subject} from line {line} to the class of {target}, where it reads its own fields."
    - "Make {subject} call the copy, run the tests, and then inline it."
repeated-switch:
  name: Repeated Switches
  limit: 1
  weight: 2
  advice: "Replace Conditional with Polymorphism, or with one table keyed by {target}."
  steps:
    - "Make a class or a table row for each of {cases}, chosen once by {target}."
    - "Move each branch of the switch that starts at line {line} to its case, and run the tests."
    - "Do the same for {others}."
flag-argument:
  name: Flag Argument
  limit: 0
  weight: 1
  advice: "Remove Flag Argument: write one function for each value of {target}."
  steps:
    - "Make a function of each side of the branch on {lines}."
    - "Call the right one from {callers}."
    - "Remove {target}."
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
  steps:
    - "Make a class for {target}, and give {subject} a field that holds it."
    - "Move those fields and then those methods, one at a time, leaving methods that delegate. Run the tests after each."
large-class:
  name: Large Class
  limit: 20
  weight: 2.5
  advice: "Extract Class for a set of fields that change together, with the methods that use them."
mixed-concerns:
  name: Mixed Concerns
  limit: 1
  weight: 3
  advice: "It changes whenever one of {target} does. Put each behind a collaborator, and keep only the decisions here."
hardwired-dependency:
  name: Hardwired Dependency
  limit: 0
  weight: 2
  advice: "Take {target} as a parameter, typed by what this class needs of it, and build it where the program starts."
refused-bequest:
  name: Refused Bequest
  limit: 0
  weight: 2
  advice: "A caller that holds a {target} cannot rely on it. Split that interface, or hold one in place of inheriting."
import-cycle:
  name: Import Cycle
  limit: 0
  weight: 4
  advice: "Move what this file needs of {target} into a file that both import, or have it passed in."
unstable-dependency:
  name: Unstable Dependency
  limit: 4
  weight: 1.5
  most: 3
  advice: "A change below {target} reaches all of them. Move the part that is needed into a file with few imports."
many-dependencies:
  name: Many Dependencies
  limit: 12
  weight: 2.5
  advice: "Each is a reason to change. Split the file along what it takes from {target}."
