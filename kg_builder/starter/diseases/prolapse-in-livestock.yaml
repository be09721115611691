name: prolapse in livestock
kind: disease
category: disorder
aliases: [uterine prolapse, vaginal prolapse, prolapse of uterus, rectal prolapse]
hosts: [cattle, buffalo, sheep, goat, pig]
facts:
  description: A prolapse is the vagina, womb or rectum turning inside out. The vagina prolapses mainly in late pregnancy and the womb just after birth.
  symptoms:
    - A vaginal prolapse is a smooth red ball that shows when the animal lies down; a prolapsed womb is a large, lumpy mass hanging to the hocks.
    - Pink or red flesh bulges out of the vulva or anus, with straining, before or just after giving birth.
  treatment: "A prolapsed womb needs a vet at once: keep the animal still, and wrap the mass in a clean, wet sheet off the ground. For a small vaginal prolapse, wash it, stand her with her hindquarters raised and give smaller feeds until the vet comes."
