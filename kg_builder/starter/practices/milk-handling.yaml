name: milk handling
kind: practice
category: post-harvest
aliases: [pasteurisation, raw milk, pasteurization]
facts:
  description:
    - Pasteurisation heats milk to 63 °C for 30 minutes, or 72 °C for 15 seconds, to kill disease germs; bringing it to the boil does the same at home. Cow's milk is about 87% water, 4% fat and 3.3% protein. India produces the most milk.
    - Goat's milk has about 3.5–4.5% fat, cow's 3.5–5%, and sheep's and buffalo's 6–8%. All contain lactose. A litre of milk weighs about 1.03 kg, and a lactometer shows whether water has been added.
    - Cow's milk is about 87% water, 4.8% lactose, 3.5–4% fat and 3.3% protein. Pasteurising heats it to kill germs, typically 72 °C for 15 seconds, while homogenising breaks up the fat so that cream does not rise.
  uses:
    - About 10 litres of cow's milk make 1 kg of hard cheese, and 20–25 litres make 1 kg of butter. About 5–6 litres of buffalo milk give 1 kg of paneer. SNF, or solids-not-fat, is the protein, sugar and minerals in milk.
    - To make yoghurt or curd, heat milk to about 85 °C, cool it to 43 °C, stir in a spoonful of live yoghurt per litre and keep it warm for 4–8 hours. Milk containing antibiotics will not set.
    - Butter is made by churning cream until the fat clumps, leaving buttermilk, and ghee by simmering butter until its water is gone. Cheese is the curd of milk set with rennet or acid, and whey is the liquid left.
    - About 10 litres of cow's milk make 1 kg of hard cheese, and 20–25 litres make 1 kg of butter. Rennet or acid separates milk into solid curds and liquid whey.
