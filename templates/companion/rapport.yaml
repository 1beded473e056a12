# yaml-language-server: $schema=.rapport/schemas/rapport.json

# Where your customers are. It chooses the crisis lines and emergency numbers that they are given.
# region: US
timeZone: UTC

# With no chat model the companion listens in fixed phrases, and remembers. With one it converses.
# Keys go in the environment or in .env, never here.
# models:
#   chat: { provider: ollama, model: YOUR-MODEL }
