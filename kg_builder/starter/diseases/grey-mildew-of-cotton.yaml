name: grey mildew of cotton
kind: disease
category: fungus
aliases: [dahiya, areolate mildew]
hosts: [cotton]
facts:
  description: Grey mildew (dahiya) is a fungal leaf disease of cotton in cool, humid weather late in the season.
  symptoms:
    - Grey mildew forms angular, frosty white patches on cotton leaves, which yellow and fall early.
    - A white, curd-like powder grows on the undersides of older leaves, in small spots bounded by veins.
  treatment: To control grey mildew in cotton, spray wettable sulphur, kresoxim-methyl or azoxystrobin plus difenoconazole at first signs, following the label, and destroy the crop debris.
