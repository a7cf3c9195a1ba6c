# How models word their replies. Each value is a list of words, compared in lower case and without `_`.

# The keys of a reply.
review: review codereview summary analysis feedback assessment overview comments critique
suggestions: suggestions suggestion recommendations improvements refactorings issues findings
rating: rating score overallrating overallscore stars
# The keys of a suggestion.
subject: function method functionname methodname class classname
line: line linenumber lines startline
advice: advice suggestion improvement recommendation description text message comment fix
# What stands for "no function in particular".
nowhere: n/a na none null general global overall all module file code toplevel top-level constructor multiple various

# A name is new, and need not be in the code, when the nearest of these words before it is one that proposes.
proposing: >-
  extract extracting introduce introducing create creating define defining declare add adding new into called named as
  like e.g use using with by via call calling raise throw return returning prefer implement implementing constant a an
  separate own
citing: in from of inside within rename renaming split refactor simplify remove delete move replace inline to for but
# After one of these, "to" proposes too.
changing: rename renaming renamed change changing convert extract extracted move moving moved delegate switch
# Words that look like names from the code, but are not.
ordinary: camelcase snakecase none null undefined true false self this if else elif for while switch try const let
