# What looks like a smell but is custom. Each value is a list of words.

# Letters whose meaning everyone knows: counters, coordinates, sizes, keys and values, errors and files.
shortNames: i j k n m x y z w h v e f
# Compared in lower case, without underscores and final digits.
vagueNames: foo bar baz stuff thing things dostuff doit dothing dothings dosomething myfunc myfunction myvar tmp temp
# Parameters that exist to carry data, so reading many of their fields is no envy.
carriers: >-
  options opts config cfg settings params args props request req response res ctx context event e evt node other
  metadata meta data payload dto input
# Parameters that a protocol prescribes together.
protocolParameters: >-
  req res next request response scope receive send exc_type exc_val exc_value exc_tb traceback ctx context argc argv
# Besides the whole numbers up to ten: units of time, size, angle and proportion.
plainNumbers: 0.5 12 16 24 32 60 64 90 100 127 128 180 255 256 360 365 512 1000 1024 3600 4096 60000 65535 86400 1000000
