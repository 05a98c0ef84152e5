// Each line that can overflow ends with a mark, by which a test finds it.
fn norm(x: i32, y: i32) -> i64 {
    let across = x.pow(2); // across
    let down = y.pow(2); // down
    i64::from(across) + i64::from(down)
}

fn volume(side: i32) -> i32 {
    side.pow(3) // volume
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = Vec::from_iter(input.split(' ').map(|word| word.parse().unwrap()));
    println!("{}", norm(numbers[0], numbers[1])); // norm
    println!("{}", volume(numbers[2]));
}
