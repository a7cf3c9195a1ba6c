version: 1
# These hold mistakes on purpose.
exclude: [examples/shop, test/fixtures]
