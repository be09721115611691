name: emerald ash borer
kind: pest
category: insect
scientific_name: Agrilus planipennis
aliases: [EAB, ash borer, borer]
hosts: [ash]
facts:
  description: The emerald ash borer is an invasive green beetle that kills ash trees within a few years.
  symptoms:
    - The bark has D-shaped holes about 3 mm wide, with S-shaped tunnels beneath.
    - The crown thins from the top and shoots sprout from the trunk.
    - Woodpeckers strip pale patches of bark.
    - Bark on a dying ash splits lengthwise, and slim, metallic green beetles appear in early summer.
  prevention: Do not move firewood, and plant trees other than ash where the borer is present.
  treatment: An arborist can protect an ash that still has most of its crown with a locally approved insecticide, used as labelled; fell badly hit trees and report new finds.
  cause: Emerald ash borer flies between nearby ash trees, and travels long distances in firewood, logs and nursery stock.
