import CKernels
import Foundation
import RingImaging
import RingScenes
import Testing

struct SpokeKernelTests {
  typealias Spoke = (ink: YCbCr, ground: YCbCr, isOnScreen: Bool)

  let directions = (0..<48).map { SIMD2(cos(Float($0) * 0.131 + 0.05), sin(Float($0) * 0.131 + 0.05)) }

  /// A gentle picture, in which a place that is off by rounding has nearly the same colour.
  func picture(seed: Int) -> Picture {
    TestPicture.make(.init(width: 67, height: 45, shiftX: 1, shiftY: 1, isBottomUp: true)) { plane, x, y in
      UInt8(128 + 100 * sin(Double(x * (plane + seed) + y * (3 - plane)) / 11))
    }
  }

  /// Its left end is off screen.
  func probe(isRound: Bool) -> KernelProbe {
    KernelProbe(
      centre: SIMD2(30, 44), halfSize: SIMD2(isRound ? 31 : 47, 31), cornerRadius: isRound ? 31 : 12,
      isRound: isRound, scale: 2, inkPx: -5, groundPx: 6)
  }

  func read(_ picture: Picture, _ probe: KernelProbe, _ kernels: Kernels = kernels) -> [KernelSpokes] {
    var (source, probe) = (picture.forKernels, probe)
    var blocks = [KernelSpokes](repeating: KernelSpokes(), count: 6)
    withExtendedLifetime(picture) { kernels.readSpokes(&source, &probe, directions, 48, &blocks) }
    return blocks
  }

  func weighted(_ colour: YCbCr) -> YCbCr { (colour - YCbCr(0, 128, 128, 0)) * YCbCr(1, 2, 2, 0) }

  func spokes(_ blocks: [KernelSpokes]) -> [Spoke] {
    blocks.flatMap { block in
      (0..<8).map { lane in
        func colour(_ planes: KernelBytes...) -> YCbCr {
          weighted(YCbCr(planes.map { Float($0[lane]) } + [0]))
        }
        return (
          colour(block.inkY, block.inkCb, block.inkCr), colour(block.groundY, block.groundCb, block.groundCr),
          block.isOnScreen[lane] != 0
        )
      }
    }
  }

  func dot(_ first: YCbCr, _ second: YCbCr) -> Float { (first * second).sum() }
  func size(_ colour: YCbCr) -> Float { dot(colour, colour).squareRoot() }

  /// Both builds give the same bits, and those are the reference's to within rounding.
  func check(_ expected: [Float], _ result: (Kernels) -> [Float]) {
    let results = Build.allCases.map { result($0.kernels) }
    #expect(results[0] == results[1] && results[0].count == expected.count)
    for (found, expected) in zip(results[0], expected) {
      #expect(abs(found - expected) < 1e-3 * abs(expected) + 0.1)
    }
  }

  @Test(arguments: Build.allCases, [true, false])
  func spokesAreReadAcrossTheOutline(build: Build, isRound: Bool) {
    let (picture, probe) = (picture(seed: 1), probe(isRound: isRound))
    let found = spokes(read(picture, probe, build.kernels))
    #expect((5..<40).contains(found.count { !$0.isOnScreen }))
    for (direction, spoke) in zip(directions, found) {
      let aim = direction / max(abs(direction.x), abs(direction.y)) * probe.halfSize
      let reach = probe.halfSize - probe.cornerRadius
      let anchor = aim.clamped(lowerBound: -reach, upperBound: reach)
      func place(_ outPx: Float) -> SIMD2<Float> {
        (probe.centre + anchor + (aim - anchor) / length(aim - anchor) * (probe.cornerRadius + outPx)) / 2
      }
      let (ink, ground) = (place(probe.inkPx), place(probe.groundPx))
      #expect(size(spoke.ink - weighted(picture.colour(x: ink.x, y: ink.y))) < 2)
      #expect(size(spoke.ground - weighted(picture.colour(x: ground.x, y: ground.y))) < 2)
      #expect(spoke.isOnScreen == (ground.min() >= 0 && ground.x <= 67 && ground.y <= 45))
    }
  }

  @Test(arguments: [1, 2, 3]) func spokesAreCompared(seed: Int) {
    let (seen, rest) = (
      read(picture(seed: seed), probe(isRound: true)), read(picture(seed: 1), probe(isRound: false))
    )
    let ink = YCbCr(200, 40, -30, 0)
    var expected = [Float](repeating: 0, count: 5)
    for (spoke, own) in zip(spokes(seen), spokes(rest)) where spoke.isOnScreen {
      let (shown, wanted, inked) = (spoke.ink - spoke.ground, own.ink - spoke.ground, ink - spoke.ground)
      let energy = dot(wanted, wanted) + 1
      let trust = own.isOnScreen ? min(dot(own.ink - own.ground, own.ink - own.ground) / energy, 1) : 0.1
      let terms = [
        trust * dot(shown, wanted), trust * dot(shown, shown), trust * dot(wanted, wanted),
        size(shown) * dot(shown, inked) / (size(inked) + 1), dot(shown, shown),
      ]
      expected = zip(expected, terms).map(+)
    }
    check(expected) {
      let sums = $0.sumAgreement(seen, rest, 0.1, ink)
      return [sums.product, sums.seenEnergy, sums.expectedEnergy, sums.inkProduct, sums.inkEnergy]
    }
  }
}
