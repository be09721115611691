name: tsetse fly
kind: pest
category: insect
aliases: [tsetse]
hosts: [cattle, horse, donkey, pig]
facts:
  description: Tsetse are blood-sucking African flies of bush and riversides that carry nagana to livestock and sleeping sickness to people.
  symptoms: Tsetse flies are brown, bite painfully by day and rest with one wing folded over the other. Herds near them grow thin and anaemic.
  control: Control tsetse with insecticide-treated blue and black cloth targets and by spraying the legs and bellies of cattle with deltamethrin, following the label. It works best when a whole district takes part.
