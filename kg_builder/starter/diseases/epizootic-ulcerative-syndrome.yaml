name: epizootic ulcerative syndrome
kind: disease
category: oomycete
aliases: [EUS, fish ulcer disease, ulcer disease]
hosts: [rohu, catla]
facts:
  description: Epizootic ulcerative syndrome is a water mould disease of pond fish that breaks out in cool weather and after heavy rain.
  symptoms:
    - Red spots on the body grow into deep, open ulcers.
    - Fish stop feeding and swim slowly near the surface.
    - Many die within a few weeks.
  cause: Epizootic ulcerative syndrome is brought in by flood water, wild fish and nets.
  prevention: To prevent fish ulcers, dry and lime the pond between crops, keep out wild fish and flood water, and disinfect nets.
  treatment: Epizootic ulcerative syndrome is notifiable in many countries, so call a fisheries officer or vet at once; liming and better water limit the losses.
relations:
  caused_by: [Aphanomyces invadans]
  controlled_by: [liming, biosecurity]
