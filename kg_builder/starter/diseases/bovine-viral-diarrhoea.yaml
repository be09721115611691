name: bovine viral diarrhoea
kind: disease
category: virus
aliases: [BVD, mucosal disease]
hosts: [cattle]
facts:
  description: Bovine viral diarrhoea is spread mainly by calves infected in the womb, which shed the virus for life. Sheep and goats can catch it, but people cannot.
  symptoms:
    - BVD shows as poor fertility, abortions, stunted or deformed calves, and more scours and pneumonia in the herd.
    - Young cattle have watery diarrhoea, fever, drooling and ulcers in the mouth.
  control: BVD has no cure. Test for and cull lifelong carriers, vaccinate cows before breeding and test any cattle bought in.
