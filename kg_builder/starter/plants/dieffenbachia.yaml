name: dieffenbachia
kind: plant
category: houseplant
scientific_name: Dieffenbachia
aliases: [dumb cane]
facts:
  description: Dieffenbachia is a tropical houseplant with large leaves splashed with cream.
  family: Araceae
  light: Dieffenbachia likes medium to bright, indirect light.
  water: Water dieffenbachia when the top 2–5 cm of soil is dry.
  toxicity: Chewing dieffenbachia burns and swells the mouth and throat of people and pets; get emergency help if breathing is affected.
  origin: Dieffenbachia comes from tropical America.
  uses: Dieffenbachia is grown as a foliage houseplant.
  varieties: Well-known kinds of dieffenbachia include Camille, Tropic Snow and Compacta.
  planting_method: Grow dieffenbachia in a pot with drainage holes, only a little wider than its roots, and move it up one size when they fill it.
  planting_time: Pot or repot dieffenbachia in spring or early summer, as new growth starts.
  soil: Dieffenbachia grows best in a loose, free-draining potting mix.
  frost_tolerance: Dieffenbachia is frost tender, so keep it above about 15 °C.
  fertilizer: Feed dieffenbachia about monthly in spring and summer with a weak liquid houseplant fertiliser, and not in winter.
  height: 0.6–2 m indoors
  lifespan: Dieffenbachia is an evergreen perennial that lives for many years if kept from frost.
  pests: The main pests of dieffenbachia are mealybugs, scale insects and spider mites.
  diseases: The main disease of dieffenbachia is root rot, which follows overwatering or poor drainage.
  propagation: Propagate dieffenbachia from stem cuttings or by air layering, wearing gloves.
  pruning: Prune dieffenbachia in spring by cutting leggy stems back, keeping the sap off your skin and eyes.
  symptoms: A dieffenbachia naturally sheds its lower leaves and becomes a bare cane. Many yellow leaves at once mean overwatering or cold. Cut a leggy plant back to about 15 cm (6 in), in gloves, and root the top; the stump resprouts.
