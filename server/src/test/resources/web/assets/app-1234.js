console.log('a script long enough to be worth compressing');
console.log('a script long enough to be worth compressing');
console.log('a script long enough to be worth compressing');
console.log('a script long enough to be worth compressing');
console.log('a script long enough to be worth compressing');
console.log('a script long enough to be worth compressing');
