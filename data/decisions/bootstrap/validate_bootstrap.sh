#!/bin/sh
# Checks the decision records, then the code against their rules.
# Exit 0: all is well. Exit 1: something is broken. Exit 2: the check could not be made.
{{preamble}}

status=0
run_bylaw adr lint || status=$?
run_bylaw review --only decisions || status=$?
exit "$status"
