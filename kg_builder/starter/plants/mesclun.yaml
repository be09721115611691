name: mesclun
kind: crop
category: vegetable
aliases: [salad greens, salad leaves, salad mix]
facts:
  description: Mesclun is a mixture of young salad leaves, such as lettuce, rocket, endive and mustard.
  planting_method: Sow mesclun thinly, about 0.5 cm deep, every two or three weeks in cool weather.
  time_to_harvest: 21–40 days
  harvest: Cut mesclun at 8–12 cm tall, about 2.5 cm above the soil, and it will regrow once or twice.
