name: PRRS
kind: disease
category: virus
aliases: [blue ear disease, porcine reproductive and respiratory syndrome]
hosts: [pig]
facts:
  description: PRRS or blue ear is a virus of pigs spread by contact, semen and air. People and other livestock do not catch it.
  symptoms:
    - PRRS causes late abortions, stillborn and weak piglets, pneumonia in growers and sometimes blue ears.
    - Sows go off their feed and farrow early with mummified piglets, while young pigs breathe hard and fail to thrive.
  control: PRRS has no cure and resembles swine fever, so call a vet. Buy pigs and semen from clean herds, quarantine newcomers and vaccinate if advised.
