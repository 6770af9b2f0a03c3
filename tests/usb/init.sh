#!/bin/busybox sh
# The guest's first and only program.
/bin/busybox --install -s /bin
export PATH=/bin NO_COLOR=1
mkdir -p /proc /sys /run/systemd/seats /etc/udev/rules.d
mount -t devtmpfs none /dev
mount -t proc none /proc
mount -t sysfs none /sys

# dummy_hcd is both ends of a USB cable, here three times over.
for module in /modules/*; do
  case $module in
    *dummy_hcd*) insmod "$module" num=3 is_high_speed=0 ;;
    *) insmod "$module" ;;
  esac
done
mount -t configfs none /sys/kernel/config

# The crew's account, and logind's note that it is signed in at the screen, which udev's uaccess asks for.
printf 'root:x:0:0::/:/bin/sh\ncrew:x:1000:1000::/:/bin/sh\n' >/etc/passwd
printf 'IS_SEAT0=1\nACTIVE=1\nACTIVE_UID=1000\n' >/run/systemd/seats/seat0
cp /rampe/shipped.rules /etc/udev/rules.d/70-rampe-scanners.rules
systemd-udevd --daemon --resolve-names=never 2>/dev/null

if node --test-reporter=spec --test-name-pattern="$(cat /rampe/pattern)" /rampe/checks.js; then
  echo 'USB tests: passed'
else
  echo 'USB tests: FAILED'
fi
poweroff -f
