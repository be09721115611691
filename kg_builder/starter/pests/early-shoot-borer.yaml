name: early shoot borer
kind: pest
category: insect
scientific_name: Chilo infuscatellus
aliases: [shoot borer, sugarcane shoot borer, sugarcane borer, stem borer, kansua]
hosts: [sugarcane]
facts:
  description: The early shoot borer kills young sugarcane shoots in hot, dry weather.
  symptoms:
    - The central shoot of cane 1–3 months old dries, pulls out easily and smells foul.
    - Small holes show near ground level.
    - The larva is dirty white with violet stripes.
    - Young sugarcane shows many dead hearts and gaps in the hot, dry months before the rains.
  prevention: Plant early, mulch with cane trash, earth up lightly and irrigate often.
  treatment:
    - Cut out dead hearts below ground and release Trichogramma wasps; if damage is heavy use a locally approved insecticide, following its label.
    - To control early shoot borer (kansua) in sugarcane, plant early, mulch with trash, irrigate often and earth up lightly at 45 days. Cut out dead hearts below ground. Apply chlorantraniliprole or fipronil to the rows at planting or at the first dead hearts, following the label.
  cause: Early shoot borer is favoured by hot, dry weather and late-planted, thirsty young cane.
relations:
  is_a: [caterpillar]
  controlled_by: [mulch, pheromone trap, integrated pest management]
