title: Note
variants: 2
fields:
  text: { about: the note, max: 200 }
