# Regular expressions for the parts of a product document. The first five match a heading, or the label above a list.
title: PRD|product requirements?|requirements? (document|specification)
excluded: out[ -]of[ -]scope|not in scope|non[ -]?(goals?|objectives?)|future|later (phases?|versions?|releases?)|post[ -](mvp|launch)|won.?t (have|do)|not (included|doing|building)|exclusions?|deferred|no-?gos
notes: appendix|open questions|clarifications|key entities|assumptions|checklist|glossary|table of contents
aside: background|overview|summary|introduction|problem|motivation|vision|(?<!non.)goals?|objectives?|personas?|audience|stakeholders?|milestones?|timeline|schedule|roadmap|risks?|metrics|KPIs?|questions?|competit\w+|market|terminology|definitions|references|contents|(change|revision) ?(log|history)
requiring: requirements?|features?|stor(y|ies)|constraints?|criteria|scope|functional(ity)?|security|performance|capabilit(y|ies)|(must|should)[ -]haves?|use cases?|scenarios?|N?FRs?(-?\d+)?
# The rest match a sentence.
firm: must|shall|needs? to|has to|have to|is required to
loose: should|requires?|required|will|can|cannot|may|wants?|able to
waived: ^no\b.*\b(needed|required)|not (be )?(needed|required)|no need (to|for)|(is|are) (out of|not in) scope|^we (will not|won.t) (build|support|use|offer)|\((future|deferred|out of scope)\)|won.t have
urgent: P0|must[ -]have
optional: P[34]|(could|nice[ -]to)[ -]have
