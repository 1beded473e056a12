# yaml-language-server: $schema=../.rapport/schemas/agent.json

name: Assistant

# intents:
#   track_order:
#     examples: [where is my parcel, 我的快递到哪了]
