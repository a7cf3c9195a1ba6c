# Rules about Bylaw's own ignore comments, in any language.
unused-ignore:
  severity: nice-to-have
  practice: code_quality/explained_suppressions
  recommendation: Remove the comment, or correct the rule's name. Left in place, it would hide a future mistake.
  areas: [readability]
ignore-without-reason:
  severity: nice-to-have
  practice: code_quality/explained_suppressions
  recommendation: Put the reason after the rule's name and a colon, so that a reader can tell whether it still holds.
  areas: [readability]
