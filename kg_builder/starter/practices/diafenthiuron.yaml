name: diafenthiuron
kind: input
category: treatment
aliases: [polo insecticide, pegasus insecticide]
facts:
  description: Diafenthiuron (Polo) is an insecticide and miticide for whitefly, thrips, jassids and mites in cotton and some vegetables.
  uses: Spray diafenthiuron on a well-grown crop in sunny weather, since sunlight activates it, following the label. Tender seedlings can be scorched.
