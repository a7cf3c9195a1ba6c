const GENERATED_NAME =
  /[._](gen|generated|min|pb|pb2|pb2_grpc)\.\w+$|(^|\/)(_?vendor(s|ed)?(?=\/.*\.[cm]?js$)|_?vendor(ed)?|(third|3rd)[-_]?party|(__)?generated(__)?|bower_components|site-packages|lcov-report|htmlcov)\//;
const GENERATED_NOTICE =
  /^\W*(@generated|(this (file|code) (is|was|has been) )?(auto-?|automatically )generated|code generated .* DO NOT EDIT)/im;

/** Whether a file was written by a tool or copied in from elsewhere, to judge by its path and its first lines. */
export function isGenerated(path: string, text: string): boolean {
  return GENERATED_NAME.test(path) || GENERATED_NOTICE.test(text.slice(0, 600));
}
