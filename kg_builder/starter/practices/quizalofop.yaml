name: quizalofop
kind: input
category: treatment
aliases: [targa super, quizalofop-ethyl]
facts:
  description: Quizalofop (Targa Super) is a post-emergence herbicide that kills only grasses, in broadleaf crops such as soybean, cotton, groundnut and pulses.
  uses: Spray quizalofop on young, growing grass weeds, following the label; they die in 10–15 days. Motha and broadleaf weeds are not controlled, and cereals are killed.
