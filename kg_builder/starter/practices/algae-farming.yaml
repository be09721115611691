name: algae farming
kind: practice
category: growing system
aliases: [spirulina]
facts:
  description: Spirulina is the easiest algae to grow at home, in a lit, stirred tank of alkaline water (about pH 10) at 30–35 °C. Start from a bought pure culture and strain some off every few days. Never eat wild pond algae, which can be toxic.
