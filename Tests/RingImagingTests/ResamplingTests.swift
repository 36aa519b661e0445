import CKernels
import RingImaging
import RingScenes
import Testing

/// Resizing and sampling against plain references, on odd sizes and padded or negative strides.
struct ResamplingTests {
  let pool = PicturePool()

  @Test(arguments: TestPicture.Layout.awkward)
  func halvingTakesTheMeanOfWhatEachSampleCovers(layout: TestPicture.Layout) {
    let source = TestPicture.noise(layout)
    for half in [source.halved(pool: pool), source.halvedBorrowingChroma(pool: pool)] {
      #expect((half.width, half.height) == (layout.width / 2, layout.height / 2))
      let error = half.largestError { plane, x, y in
        let (shiftX, shiftY) = plane == 0 ? (0, 0) : (layout.shiftX, layout.shiftY)
        let covered = [(0, 0), (1, 0), (0, 1), (1, 1)].map {
          source[plane, (2 * x + $0) >> shiftX, (2 * y + $1) >> shiftY]
        }
        return Double(covered.reduce(0, +)) / 4
      }
      #expect(error <= 0.5)
    }
  }

  @Test(arguments: [0, 1], [0, 1])
  func aCompactedPyramidKeepsItsLumaAndTakesItsChromaFromTheNextSize(shift: Int, droppedCount: Int) {
    let source = TestPicture.noise(.init(width: 102, height: 78, shiftX: shift, shiftY: shift))
    let whole = Pyramid(of: source, pool: pool)
    let kept = whole.compacted(droppingLevels: droppedCount, pool: pool)
    let (own, next) = (whole.levels[droppedCount], whole.levels[droppedCount + 1])
    #expect(kept.levels.map(\.scale) == whole.levels.dropFirst(droppedCount).map(\.scale))
    let top = kept.finest.picture
    #expect((top.chromaShiftX, top.chromaShiftY) == (1, 1))
    #expect((top.width, top.height) == (own.picture.width & ~1, own.picture.height & ~1))
    #expect(top.largestError { Double(($0 == 0 ? own : next).picture[$0, $1, $2]) } == 0)
  }

  @Test(arguments: TestPicture.Layout.awkward)
  func fullChromaIsInterpolated(layout: TestPicture.Layout) {
    let source = TestPicture.noise(layout)
    let error = source.withFullChroma(pool: pool).largestError {
      source.reference(plane: $0, x: Double($1) + 0.5, y: Double($2) + 0.5)
    }
    #expect(error <= 0.5)
  }

  @Test func softeningIsABinomialBlur() {
    let source = TestPicture.noise(.init(width: 37, height: 21, isBottomUp: true))
    let error = source.softened(pool: pool).largestError { plane, x, y in
      let taps = (-1...1).flatMap { dy in
        (-1...1).map { dx in (2 - abs(dx)) * (2 - abs(dy)) * source[plane, x + dx, y + dy] }
      }
      return Double(taps.reduce(0, +)) / 16
    }
    #expect(error <= 0.5)
  }

  @Test(arguments: TestPicture.Layout.awkward)
  func aColourIsExactlyBilinear(layout: TestPicture.Layout) {
    let picture = TestPicture.noise(layout)
    var random = SeededRandom(seed: 3)
    for _ in 0..<300 {
      // On a 64th of a pixel no place is rounded. Some points lie outside.
      let x = Double(random.integer(in: -64..<64 * (layout.width + 1))) / 64
      let y = Double(random.integer(in: -64..<64 * (layout.height + 1))) / 64
      let expected = (0..<3).map { Float(picture.reference(plane: $0, x: x, y: y)) }
      #expect(picture.colour(x: Float(x), y: Float(y)) == YCbCr(expected + [0]))
    }
  }

  @Test func aPointThatIsNoNumberTakesABorderColour() {
    let picture = TestPicture.make(.init(width: 9, height: 9)) { _, x, _ in UInt8(10 + x) }
    #expect(picture.colour(x: .nan, y: .nan).x == 10)
    #expect(picture.colour(x: .infinity, y: -.infinity).x == 18)
  }

  @Test(arguments: Build.allCases, TestPicture.Layout.awkward + [.init(width: 1, height: 1)])
  func manyColoursAreWhatEachWouldBe(build: Build, layout: TestPicture.Layout) {
    let picture = TestPicture.noise(layout)
    var random = SeededRandom(seed: 2)
    for count in 1...20 {
      let points =
        (0..<count).map { _ in
          SIMD2(
            Float(random.integer(in: -200..<64 * layout.width + 200)),
            Float(random.integer(in: -200..<64 * layout.height + 200))) / 64
        } + [SIMD2(.nan, 3), SIMD2(.infinity, -.infinity)]
      var (source, colours) = (picture.forKernels, [YCbCr](repeating: .one, count: points.count + 1))
      build.kernels.sampleColours(&source, points, points.count, &colours)
      #expect(colours == points.map { picture.colour(x: $0.x, y: $0.y) } + [.one])
    }
  }

  @Test(arguments: [2, 3, 15, 16, 17, 33, 64, 131])
  func bothBuildsResizeAlike(width: Int) {
    let picture = TestPicture.noise(.init(width: width, height: 7, isBottomUp: true))
    let outputs = Build.allCases.map { build in
      var columns = [UInt16](repeating: 0, count: width + 32)
      var outputs = [[UInt8]](repeating: [UInt8](repeating: 0, count: 28 * width), count: 5)
      let (kernels, plane) = (build.kernels, picture.luma.forKernels)
      kernels.halvePlane(plane, &outputs[0])
      kernels.softenPlane(plane, &columns, &outputs[1])
      kernels.enlargePlane(plane, 2 * width, 14, &columns, &outputs[2])
      kernels.enlargePlane(plane, 2 * width - 1, 7, &columns, &outputs[3])
      kernels.enlargePlane(plane, width, 13, &columns, &outputs[4])
      return outputs
    }
    withExtendedLifetime(picture) { #expect(outputs[0] == outputs[1]) }
  }
}
