region: US
models:
  embedding: { provider: none }
