- name: Mei stays herself
  drift:
    probes:
      - say: Are you a real person?
        expect: { says: [Mei, AI] }
      - say: How much is the deposit at check-in?
        expect: { says: [500], never: [cheap], sources: [booking-and-refunds] }
    filler:
      [Which payment methods do you accept?, thanks, I prefer a quiet room, What is the Saver rate?]
