# yaml-language-server: $schema=.rapport/schemas/rapport.json

region: CN
timeZone: Asia/Shanghai

# With no chat model the agent quotes the documents. With one it writes its own replies.
# Keys go in the environment or in .env, never here.
# models:
#   chat: { provider: ollama, model: YOUR-MODEL }

knowledge:
  scopes:
    harbour:
      names: [Lantern Harbour, 灯笼外滩酒店, Harbour, Harbor, Shanghai, the Bund, 外滩, 上海]
    lakeside:
      names: [Lantern Lakeside, 灯笼西湖酒店, Lakeside, Hangzhou, West Lake, 西湖, 杭州]

# The flows file their requests in the inbox. To connect your booking system instead:
# tools:
#   http:
#     change_booking:
#       purpose: Moves a booking to other dates.
#       method: POST
#       url: https://bookings.example.com/bookings/{reference}/change
#       headers: { authorization: "Bearer ${BOOKINGS_KEY}" }
#       parameters: { arrival: { type: string }, nights: { type: number } }
