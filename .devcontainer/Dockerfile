# Only what ./course cannot install for itself.
FROM debian:12
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates gdb git python3 sudo \
 && useradd --create-home --shell /bin/bash learner \
 && echo 'learner ALL=(ALL) NOPASSWD:ALL' >/etc/sudoers.d/learner
