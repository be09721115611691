name: heat stress in livestock
kind: disease
category: disorder
aliases: [heat stress, heatstroke, heat stroke, heat exhaustion]
hosts: [chicken, cattle, buffalo, pig, rabbit, sheep, goat, turkey, alpaca, horse, llama, duck, quail]
facts:
  description: Heat stress is overheating in hot, humid weather, which cuts milk, eggs and growth and can kill.
  symptoms:
    - Animals pant with open mouths in hot weather, and birds hold their wings out.
    - The animals drink more, eat less and give less milk or fewer eggs.
    - In bad cases they stagger and collapse.
    - Cattle and buffalo drool, breathe fast and crowd in shade or round water on hot afternoons.
  cause: Heat stress comes from high temperature and humidity together with crowding, still air or lack of shade and water.
  prevention:
    - To prevent heat stress, give shade, moving air, more space and cool water, and feed and handle stock only in the cool hours.
    - To keep cows and buffaloes cool in summer, give shade and constant cool water, wet them to the skin several times a day under a fan, and thatch or whitewash the roof. Feed most of the ration at night and in the early morning.
  treatment: Move an overheated animal into shade, wet it with cool water, fan it and offer a drink, and call a vet if it is down.
