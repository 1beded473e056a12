# English words of feeling, matched by stem. The classifier learns how much each kind counts, so it
# reads a word that no example has. After a change here, fit it again.
angry: >-
  angry furious livid fuming outrage outrageous infuriating annoyed irritated frustrated pissed mad upset rage enraged
  resent offended offensive ridiculous unacceptable absurd pathetic useless worthless incompetent disgrace disgusting
  appalling shameful insulting terrible awful horrible atrocious abysmal worst sucks crap crappy rude unprofessional
  disappointed stupid idiot moron dumb clueless liar lied thieves hate obnoxious despicable vile nasty lousy shoddy
  nonsense fuck fucker motherfucker wtf shit shitty bullshit damn dammit goddamn hell ass asshole dumbass bitch bastard
  jerk loser scum fool ffs stfu
anxious: >-
  worried anxious anxiety nervous scared scary scarier scariest afraid frightened terrified panic panicking fear dread
  concerned uneasy stressed freaking paranoid overwhelmed horrified horror creepy nightmare unsettling petrified spooky
  apprehensive
happy: >-
  happy happier happiest glad delighted thrilled excited grateful impressed satisfied love enjoy enjoyable great awesome
  amazing wonderful fantastic excellent brilliant perfect superb terrific fabulous beautiful outstanding delicious
  lifesaver yay joy adore gorgeous stunning incredible proud relief relieved kudos congrats congratulations fun haha
# Beside praise, these suggest sarcasm.
trouble: >-
  delay broken cancelled crashed lost wrong late ruined ignored fee
