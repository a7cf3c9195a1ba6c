# The words of a task list, in lower case and without punctuation. Bylaw writes the first name of a field.
fields:
  id: [task id, id]
  status: [status]
  priority: [priority]
  dependencies: [depends on, depends, dependencies, blocked by]
  adrs: [adr, adrs, decision]
boxes:
  {
    "": pending,
    x: completed,
    ✓: completed,
    ✔: completed,
    "✔\ufe0f": completed,
    ✅: completed,
    /: in_progress,
    "~": in_progress,
    "-": cancelled,
  }
statuses:
  pending: [pending, open, todo, to do, not started, backlog, tasks]
  in_progress: [in progress, doing, started, wip]
  blocked: [blocked, on hold, waiting]
  completed: [completed, complete, done]
  cancelled: [cancelled, canceled, dropped, won t do]
priorities:
  critical: [critical, urgent, blocker, p0]
  high: [high, p1]
  medium: [medium, normal, p2]
  low: [low, p3]
