name: milk handling
kind: practice
category: post-harvest
aliases: [pasteurisation, raw milk, pasteurization]
facts:
  description: Pasteurisation heats milk to 63 °C for 30 minutes, or 72 °C for 15 seconds, to kill disease germs; bringing it to the boil does the same at home. Cow's milk is about 87% water, 4% fat and 3.3% protein. India produces the most milk.
  uses: About 10 litres of cow's milk make 1 kg of hard cheese, and 20–25 litres make 1 kg of butter. About 5–6 litres of buffalo milk give 1 kg of paneer. SNF, or solids-not-fat, is the protein, sugar and minerals in milk.
