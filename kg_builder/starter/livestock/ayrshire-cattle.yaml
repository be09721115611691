name: Ayrshire cattle
kind: livestock
category: ruminant
aliases: [Ayrshire]
facts:
  description: The Ayrshire is a red and white Scottish dairy breed, hardy and a good grazer, giving about 15–25 litres a day at 4% fat. It is popular in the Kenyan highlands.
relations:
  is_a: [cattle]
