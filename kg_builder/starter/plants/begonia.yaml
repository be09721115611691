name: begonia
kind: plant
category: flower
scientific_name: Begonia
aliases: [wax begonia, tuberous begonia, rex begonia]
facts:
  description: Begonias are tender plants with lopsided leaves, grown for flowers or foliage.
  family: Begoniaceae
  flowering: Bedding and tuberous begonias flower from early summer until frost.
  planting_method:
    - Start begonia tubers hollow side up, barely covered, indoors in early spring.
    - To care for begonias, give them bright shade or morning sun and an airy mix, and water at the base when the top is dry. The stems rot quickly in wet soil. Rex and cane kinds like humid air, but not misting.
  propagation: Begonias root from stem or leaf cuttings.
  planting_time: Plant begonias out after the last frost.
  plant_spacing: 20–30 cm
  optimal_ph: 5.5–6.5
  optimal_temperature: 16–25 °C
  hardiness_zone: 9–11
  height: 15–60 cm for most kinds
  light: Begonias like partial shade or bright indirect light.
  water: Water begonias when the top 2 cm is dry, as they rot easily.
  soil: Begonias need light, free-draining soil.
  storage:
    - Lift begonia tubers before hard frost and keep them dry at 5–10 °C.
    - To overwinter tuberous begonias, let them die down in autumn, dry the tubers and store them at about 7 °C (45 °F). Restart them in spring, hollow side up. Wax and cane begonias can be kept growing at a bright window.
  pests: Mealybugs, thrips and vine weevil attack begonias.
  diseases: Begonias get powdery mildew, grey mould and stem rot.
  toxicity: Begonias, especially the tubers, are toxic to dogs and cats.
  origin: Begonia comes from the moist tropics and subtropics of the Americas, Africa and Asia.
  uses: Begonia is grown for its flowers or patterned leaves, in shady beds, baskets and indoors.
  varieties: Well-known kinds of begonia include wax, tuberous, rex and cane begonias.
  fertilizer: Feed begonia about monthly in spring and summer with a weak liquid houseplant fertiliser, and not in winter.
  lifespan: Begonia is a tender perennial that is usually grown as an annual.
  pruning:
    - Prune begonia by pinching the tips and removing spent flowers.
    - Tall cane begonias can be staked or cut back. For a bushier plant, shorten the long stems by up to half in spring, just above a leaf joint, and root the pieces in water.
  symptoms:
    - A begonia with soft, brown stems is rotting from too much water. Cut well back into firm tissue, repot in airy mix and keep it drier, and root a healthy tip as a backup. Fungicide will not save a plant that stays wet.
    - Crisp spots and edges on begonia leaves come from sun, dry air or uneven watering; wet spots with yellow halos are bacterial; and white powder is mildew. Remove marked leaves and keep the foliage dry. The silver dots on Begonia maculata are natural, and a single holed leaf is usually just a knock.
  shade_tolerance: Begonia tolerates shade, and suits a spot that gets only a few hours of sun.
