name: Ankole cattle
kind: livestock
category: ruminant
aliases: [Ankole, Watusi]
facts:
  description: Ankole cattle of Uganda, Rwanda and Burundi have huge horns and thrive on rough grazing and scarce water. They give lean beef and a few litres of rich milk a day.
relations:
  is_a: [cattle]
