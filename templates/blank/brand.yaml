# yaml-language-server: $schema=.rapport/schemas/brand.json

# voice: Warm and plain, in short sentences.
# forbidden: [cheap, 最佳]
# allowed: [最佳食用期]
