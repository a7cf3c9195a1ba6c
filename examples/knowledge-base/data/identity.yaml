asset:
  name: Workshop kiln
  category: electric kiln
  serial: K-20417
  commissioned: 2024-03-11
  registry:
    target_firings: 200 # The elements are rated for this many.
