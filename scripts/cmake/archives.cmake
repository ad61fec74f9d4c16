# The third-party sources. scripts/setup/sources.sh reads these lines too, so keep their form.
set(CHIPMUNK_URL "https://github.com/slembcke/Chipmunk2D/archive/Chipmunk-7.0.3.tar.gz")
set(CHIPMUNK_SHA256 "1e6f093812d6130e45bdf4cb80280cb3c93d1e1833d8cf989d554d7963b7899a")
set(CHIPMUNK_DEBIAN_SHA256 "1e6f093812d6130e45bdf4cb80280cb3c93d1e1833d8cf989d554d7963b7899a")
set(SDL2_URL "https://github.com/libsdl-org/SDL/releases/download/release-2.26.5/SDL2-2.26.5.tar.gz")
set(SDL2_SHA256 "ad8fea3da1be64c83c45b1d363a6b4ba8fd60f5bde3b23ec73855709ec5eabf7")
set(SDL2_DEBIAN_SHA256 "b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3")
