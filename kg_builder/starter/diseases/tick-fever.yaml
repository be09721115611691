name: tick fever
kind: disease
category: protozoan
aliases: [babesiosis, theileriosis, redwater]
hosts: [cattle, buffalo, sheep, goat]
facts:
  description: Tick fever is a group of blood infections spread by ticks, worst in European and crossbred cattle.
  symptoms:
    - High fever comes with pale or yellow gums, and with red-brown urine in babesiosis.
    - Glands below the ear and before the shoulder swell in theileriosis.
    - The animal is weak, stops eating and gives less milk.
    - A cow with ticks passes coffee-coloured urine, breathes fast and is anaemic.
  cause: Tick fever is caused by Babesia or Theileria parasites passed on in tick bites.
  prevention: To prevent tick fever, control ticks, keep resistant zebu breeds and vaccinate where a vaccine is available.
  treatment: Call a vet at once for tick fever, which needs a blood test and early drugs, and is notifiable in some countries.
  toxicity: Tick fever does not pass by touch, milk or meat; it needs a tick or a dirty needle. Ticks can give people other serious diseases, so never crush them with bare fingers.
relations:
  caused_by: [Babesia bovis, Babesia bigemina, Theileria annulata]
  spread_by: [livestock tick]
