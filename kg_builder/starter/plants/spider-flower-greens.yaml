name: spider flower greens
kind: crop
category: vegetable
scientific_name: Cleome gynandra
aliases: [nyevhe, saget, African cabbage]
facts:
  description: Spider flower greens (Cleome) are a traditional African leaf vegetable. Sow thinly in warm, manured soil, start picking shoots at four to six weeks and remove the flowers to prolong cropping.
