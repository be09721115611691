name: mango black tip
kind: disease
category: disorder
hosts: [mango]
facts:
  description: Black tip is a mango disorder caused by brick kiln fumes.
  symptoms: The tip of young fruit turns yellow, then black and hard, and the fruit ripens early and drops.
  treatment: Site orchards well away from brick kilns. Near one, spray borax from the pea stage of the fruit, following the label.
