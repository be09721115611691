name: greywater
kind: practice
category: irrigation
aliases: [gray water]
facts:
  description: Greywater is used water from baths, basins and laundry. Lead it under mulch to trees and shrubs within a day, never onto root crops or salads, and leave out water from toilets and nappies. Check local rules.
  toxicity: For greywater reuse, choose plain liquid soaps and detergents low in sodium and free of boron (borax), chlorine bleach, fabric softener and antibacterials. Powders are salty and damage soil. Move the outlet about and let rain flush the ground.
