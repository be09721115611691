name: indian hawthorn
kind: plant
category: shrub
scientific_name: Rhaphiolepis indica
facts:
  description: Indian hawthorn is a low evergreen shrub for sun in zones 8–10. Red-rimmed spots and leaf drop are a fungal leaf spot; clear fallen leaves, keep sprinklers off and choose resistant varieties.
  symptoms: Red-rimmed spots and leaf drop on Indian hawthorn are Entomosporium leaf spot. Clear fallen leaves, stop overhead watering and avoid summer shearing. Protect new growth with myclobutanil or chlorothalonil, where approved and following the label.
